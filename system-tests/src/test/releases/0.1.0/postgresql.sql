--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: api_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_keys (
    name text NOT NULL,
    hash text NOT NULL,
    role text NOT NULL,
    tenant_id text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    id bigint NOT NULL,
    done_at bigint NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    tenant_id text NOT NULL,
    contract_id text,
    reminder_id text,
    detail text
);


--
-- Name: audit_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: contracts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contracts (
    id text NOT NULL,
    tenant_id text NOT NULL,
    event_id text NOT NULL,
    occurred_at text NOT NULL,
    cancelled boolean NOT NULL,
    recurs boolean NOT NULL,
    terms text,
    stops text NOT NULL,
    keywords text DEFAULT ''::text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    tenant_id text NOT NULL,
    event_id text NOT NULL,
    fingerprint text NOT NULL,
    received_at bigint NOT NULL
);


--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: installation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.installation (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    reminder_id text NOT NULL,
    tenant_id text NOT NULL,
    failed_at bigint NOT NULL,
    decision text NOT NULL,
    actor text NOT NULL,
    due_at bigint NOT NULL,
    leased_until bigint NOT NULL
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    kind text NOT NULL,
    contract text NOT NULL,
    reminder_id text,
    deadline text,
    reason text,
    needed_at bigint NOT NULL,
    created_at bigint NOT NULL,
    leased_until bigint DEFAULT 0 NOT NULL
);


--
-- Name: outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: passes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passes (
    hash text NOT NULL,
    key_name text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: pauses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pauses (
    tenant_id text NOT NULL,
    paused_at bigint NOT NULL
);


--
-- Name: reminders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reminders (
    id text NOT NULL,
    tenant_id text NOT NULL,
    contract text NOT NULL,
    renewal_date text NOT NULL,
    step text NOT NULL,
    channel text NOT NULL,
    address text NOT NULL,
    event_id text NOT NULL,
    deadline text NOT NULL,
    time_zone text NOT NULL,
    step_at bigint NOT NULL,
    due_at bigint NOT NULL,
    superseded_at bigint,
    withdrawn text,
    state text NOT NULL,
    reason text,
    next_at bigint,
    attempts text NOT NULL,
    failure_reason text,
    failed_at bigint
);


--
-- Name: sms_replies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sms_replies (
    message_id text NOT NULL,
    received_at bigint NOT NULL
);


--
-- Name: stripe_customers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stripe_customers (
    tenant_id text NOT NULL,
    id text NOT NULL,
    history text,
    known boolean DEFAULT false NOT NULL,
    had_address boolean DEFAULT false NOT NULL,
    fetch_at bigint DEFAULT 0 NOT NULL
);


--
-- Name: stripe_subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stripe_subscriptions (
    tenant_id text NOT NULL,
    id text NOT NULL,
    customer_id text NOT NULL,
    history text NOT NULL,
    revision bigint NOT NULL,
    due_at bigint,
    obstacle text,
    waiting_since bigint
);


--
-- Name: suppressions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.suppressions (
    address text NOT NULL,
    tenant_id text NOT NULL,
    reason text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    channel text NOT NULL,
    taken_until bigint NOT NULL
);


--
-- Data for Name: api_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.api_keys VALUES ('crm', '042d7845a4bf5e684a23182d37f4f07f', 'ingest', '*', 1798883533740, NULL);


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (1, 1798883476769, 'admin', 'pause', 'resting', NULL, NULL, NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (2, 1798883478420, 'admin', 'erase', 'acme', 'erased', NULL, NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (3, 1798883479104, 'temporal', 'redrive', 'acme', 'redriven', '7a7d4ce2e20adb1679a756b7093e38eb', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (4, 1798883479355, 'temporal', 'discard', 'acme', 'discarded', '0e03280e5ee82322a7c6518bf2c3ecb6', NULL);
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (5, 1798883533741, 'admin', 'create-key', '*', NULL, NULL, 'crm, role ingest');
INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES (6, 1798883533773, 'admin', 'bulk-discard', '*', NULL, NULL, '1 of 1, 50 a second: contract=ordered');


--
-- Data for Name: contracts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contracts VALUES ('acme/asleep', 'acme', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '2027-01-02T09:51:16.345239020Z', false, true, '{"customer":"Müller & Söhne''s 株式会社","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":"P1Y","timeZone":"Europe/Zurich","locale":"de-CH","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"asleep@example.com","phone":"+12025550143","smsConsent":true}],"owner":{"name":"Account team","email":"accounts@example.com"},"schedule":{"policy":null,"daysBefore":[30,7],"smsDaysBefore":[7],"sendAt":"10:30:00","businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{"plan":"Enterprise"}}', '[]', 'asleep
muller & sohne''s 株式会社
asleep@example.com
+12025550143
accounts@example.com');
INSERT INTO public.contracts VALUES ('acme/sent', 'acme', '840478a8-38e6-4b9e-94ff-819d4c04261f', '2027-01-02T09:51:16.471040092Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"sent@example.com","phone":"+12025550144","smsConsent":true}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:16.472Z","2098-01-01T12:00:00Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'sent
example logistics ltd
sent@example.com
+12025550144');
INSERT INTO public.contracts VALUES ('acme/recurring', 'acme', 'e8eda8d1-5920-4cbf-b577-3f0515fc0141', '2027-01-02T09:51:16.626967185Z', false, true, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":"P1Y","timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"recurring@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:16.628Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'recurring
example logistics ltd
recurring@example.com');
INSERT INTO public.contracts VALUES ('resting/paused', 'resting', 'c26d0276-c649-4cf6-a700-6e1e5dc41f5e', '2027-01-02T09:51:16.774022436Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"paused@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:16.775Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'paused
example logistics ltd
paused@example.com');
INSERT INTO public.contracts VALUES ('acme/armed', 'acme', '387641bc-7dd6-47ef-be44-10a3a47951d0', '2027-01-02T09:51:16.964969372Z', true, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"armed@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:52:15.845Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'armed
example logistics ltd
armed@example.com');
INSERT INTO public.contracts VALUES ('acme/changed', 'acme', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2027-01-02T09:51:17.170624304Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-09-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"changed@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[{"renewalDate":"2098-09-30","reason":"workflow-cancelled","at":"2027-01-02T09:51:18.229Z"}]', 'changed
example logistics ltd
changed@example.com');
INSERT INTO public.contracts VALUES ('acme/erased', 'acme', '76650e31-e9ae-4714-8434-0ed4490dc17e', '2027-01-02T09:51:18.283811799Z', false, false, NULL, '[]', 'erased');
INSERT INTO public.contracts VALUES ('acme/rejected', 'acme', '62650b02-5db0-4b6f-a027-d626e26912d3', '2027-01-02T09:51:18.422497197Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"rejected@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:18.423Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'rejected
example logistics ltd
rejected@example.com');
INSERT INTO public.contracts VALUES ('acme/bounced', 'acme', 'e82ca3d6-241f-474e-a9e0-db5d7c820eb4', '2027-01-02T09:51:18.565733462Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"bounced@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:18.566Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'bounced
example logistics ltd
bounced@example.com');
INSERT INTO public.contracts VALUES ('acme/ordered', 'acme', '5fb2fd47-ab18-4930-8c67-686e6da0c371', '2027-01-02T09:51:18.807432513Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"ordered@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:18.808Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'ordered
example logistics ltd
ordered@example.com');
INSERT INTO public.contracts VALUES ('acme/redriven', 'acme', 'c1d29ceb-2f6a-4b48-8d8b-670411fd856a', '2027-01-02T09:51:18.938892405Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"redriven@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:18.940Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'redriven
example logistics ltd
redriven@example.com');
INSERT INTO public.contracts VALUES ('acme/discarded', 'acme', 'd21603a0-152e-46dd-b788-18ffa4305893', '2027-01-02T09:51:19.129226746Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"discarded@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:19.130Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'discarded
example logistics ltd
discarded@example.com');
INSERT INTO public.contracts VALUES ('acme/sub_known', 'acme', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2027-01-02T09:51:48Z', false, true, '{"customer":"stripe@example.com","renewalDate":"2098-07-01","noticeDays":0,"renewsEvery":"P1Y","timeZone":"UTC","locale":"en","price":{"amount":1200.00,"currency":"USD"},"recipients":[{"name":null,"email":"stripe@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'sub_known
stripe@example.com
stripe@example.com');
INSERT INTO public.contracts VALUES ('acme/throttled', 'acme', '271db049-c999-4b9f-8478-af3598186b5e', '2027-01-02T09:51:48.759630409Z', true, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"throttled@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:48.641Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'throttled
example logistics ltd
throttled@example.com');
INSERT INTO public.contracts VALUES ('acme/unknown', 'acme', '696e20c2-f361-40c6-a4de-643d6b7bc55e', '2027-01-02T09:51:48.770387762Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"unknown@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:51:48.771Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'unknown
example logistics ltd
unknown@example.com');
INSERT INTO public.contracts VALUES ('acme/unannounced', 'acme', '911f5fca-8033-447b-ab28-1ea91143fd1b', '2027-01-02T09:52:13.764527071Z', false, false, '{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"unannounced@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:52:13.765Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}', '[]', 'unannounced
example logistics ltd
unannounced@example.com');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('acme', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '270e8f1ad3cc6c768b178207ac3c2ef0', 1798883476378);
INSERT INTO public.events VALUES ('acme', '840478a8-38e6-4b9e-94ff-819d4c04261f', '5adb565307b7cd0de2a229c543867d0e', 1798883476475);
INSERT INTO public.events VALUES ('acme', 'e8eda8d1-5920-4cbf-b577-3f0515fc0141', 'f4270b806cffd4f793de2f08125e2306', 1798883476630);
INSERT INTO public.events VALUES ('resting', 'c26d0276-c649-4cf6-a700-6e1e5dc41f5e', 'da7c48b58ed405e4036306e848a002bd', 1798883476777);
INSERT INTO public.events VALUES ('acme', '264c9994-bbbc-4c33-ad13-edb692411a6b', '9d1422762e7b8e402b10cd0545f3b3e3', 1798883476848);
INSERT INTO public.events VALUES ('acme', '387641bc-7dd6-47ef-be44-10a3a47951d0', '41fb28c577baf115bce01735fd64e2a5', 1798883476968);
INSERT INTO public.events VALUES ('acme', '874d1c49-3fd1-4f5b-a654-7da6976134ee', 'caa9c8f638f60f4b0d61143da724324b', 1798883477036);
INSERT INTO public.events VALUES ('acme', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', 'a8964de286c905a83943fdded23ea900', 1798883477103);
INSERT INTO public.events VALUES ('acme', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2d68bed3fc9153aa93bad4d36a9723a4', 1798883477174);
INSERT INTO public.events VALUES ('acme', '76650e31-e9ae-4714-8434-0ed4490dc17e', '4eab36ce1d6fa2af64522146d4d0af04', 1798883478287);
INSERT INTO public.events VALUES ('acme', '62650b02-5db0-4b6f-a027-d626e26912d3', 'c4fd2a1fa33a8206dbb09b57141125ab', 1798883478425);
INSERT INTO public.events VALUES ('acme', 'e82ca3d6-241f-474e-a9e0-db5d7c820eb4', 'e95f3d1a7c98cf271465b05619176abb', 1798883478568);
INSERT INTO public.events VALUES ('acme', '5fb2fd47-ab18-4930-8c67-686e6da0c371', '6ca8b8946db3690fa793f2c2b857fb23', 1798883478813);
INSERT INTO public.events VALUES ('acme', 'c1d29ceb-2f6a-4b48-8d8b-670411fd856a', '764bd50097e89b1b845fb6418232bf61', 1798883478943);
INSERT INTO public.events VALUES ('acme', 'd21603a0-152e-46dd-b788-18ffa4305893', '101ce6b48d18d0680478b14b762e5295', 1798883479132);
INSERT INTO public.events VALUES ('acme', 'stripe-8163c7ac49e76e65d8570534387cef0c', '07cee1b6bd623b8f69fec348a57ed05d', 1798883508627);
INSERT INTO public.events VALUES ('acme', '48e842ef-eab7-40b2-9d70-ff0893c54bc9', '48ac2bc417da054b3b85c204dae1aebf', 1798883508642);
INSERT INTO public.events VALUES ('acme', '271db049-c999-4b9f-8478-af3598186b5e', 'fb4a1cd57e2130d5f19374245a72c136', 1798883508762);
INSERT INTO public.events VALUES ('acme', '696e20c2-f361-40c6-a4de-643d6b7bc55e', '6a70b860bb48cd8d91e83138bfea949d', 1798883508772);
INSERT INTO public.events VALUES ('acme', '911f5fca-8033-447b-ab28-1ea91143fd1b', '6fabe890046492b777e90cc95d6d27b2', 1798883533767);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'ledger', 'SQL', 'V1__ledger.sql', -137378349, 'tickler', '2027-01-02 09:51:16.124421', 17, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'stripe', 'SQL', 'V2__stripe.sql', -1665423085, 'tickler', '2027-01-02 09:51:16.151423', 8, true);
INSERT INTO public.flyway_schema_history VALUES (3, '3', 'opt outs', 'SQL', 'V3__opt_outs.sql', 960562979, 'tickler', '2027-01-02 09:51:16.169012', 2, true);
INSERT INTO public.flyway_schema_history VALUES (4, '4', 'operations', 'SQL', 'V4__operations.sql', -189938683, 'tickler', '2027-01-02 09:51:16.17461', 9, true);


--
-- Data for Name: installation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.installation VALUES ('mode', 'simulated');
INSERT INTO public.installation VALUES ('link-secret', '7a9444e658a59fc5cd8389913fd884adb481fb72c63024e058bc39648e8d548f');
INSERT INTO public.installation VALUES ('stripe_ACME', 'acme');


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.orders VALUES ('69f498bde1ab2f5fc807a8e6c550d674', 'acme', 1798883478862, 'discard', 'admin', 1798883533773, 1798883553808);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (32, 'renewal', 'acme/unannounced', NULL, '2098-05-31', NULL, 1798883533768, 1798883533768, 1798883553813);


--
-- Data for Name: passes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pauses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pauses VALUES ('resting', 1798883476768);


--
-- Data for Name: reminders; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reminders VALUES ('5a958b71726e6a58acae037d5975db31', 'acme', 'acme/asleep', '2098-06-30', '30d', 'email', 'asleep@example.com', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '2098-05-31', 'Europe/Zurich', 4049771400000, 4049771400000, 4051672200000, NULL, 'scheduled', NULL, 4049771400000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('5a958b63e49a35caa832aab0c48a0170', 'acme', 'acme/asleep', '2098-06-30', '7d', 'email', 'asleep@example.com', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '2098-05-31', 'Europe/Zurich', 4051672200000, 4051672200000, NULL, NULL, 'scheduled', NULL, 4051672200000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('5a958ba58ad9cf7cc195c5b49fc47da4', 'acme', 'acme/asleep', '2098-06-30', '7d', 'sms', '+12025550143', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '2098-05-31', 'Europe/Zurich', 4051672200000, 4051672200000, NULL, NULL, 'scheduled', NULL, 4051672200000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('5a958bf9f6b7abfa4a529353759e9d95', 'acme', 'acme/asleep', '2098-06-30', 'escalation', 'email', 'accounts@example.com', 'a2b33269-3168-4294-92ff-1bd1c222bb99', '2098-05-31', 'Europe/Zurich', 4051672200000, 4051672200000, NULL, NULL, 'scheduled', NULL, 4051672200000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('2f3b4d8cc909c622631bb97e284d6db0', 'acme', 'acme/sent', '2098-06-30', '2098-01-01T12:00:00Z', 'email', 'sent@example.com', '840478a8-38e6-4b9e-94ff-819d4c04261f', '2098-05-31', 'Etc/GMT-3', 4039416000000, 4039416000000, NULL, NULL, 'scheduled', NULL, 4039416000000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('2f3b4d38f45cf96d6f39df6bb4e720f2', 'acme', 'acme/sent', '2098-06-30', '2098-01-01T12:00:00Z', 'sms', '+12025550144', '840478a8-38e6-4b9e-94ff-819d4c04261f', '2098-05-31', 'Etc/GMT-3', 4039416000000, 4039416000000, NULL, NULL, 'scheduled', NULL, 4039416000000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('2f3b4d834c62152a6fd1844c93fd0a2a', 'acme', 'acme/sent', '2098-06-30', '2027-01-02T09:51:16.472Z', 'sms', '+12025550144', '840478a8-38e6-4b9e-94ff-819d4c04261f', '2098-05-31', 'Etc/GMT-3', 1798883476472, 1798883476476, 4039416000000, NULL, 'delivered', NULL, NULL, '[{"startedAt":"2027-01-02T09:51:16.546Z","endedAt":"2027-01-02T09:51:16.558Z","result":"delivered","answer":"Twilio reports delivered","messageId":"SMd82add231779cab4756f9d7511b137d8","wording":{"subject":"","text":"Contract sent (Example Logistics Ltd) renews Jun 30, 2098. Notice due in 26082 days. Reply STOP to opt out. Ref 93FD0A2A"}}]', NULL, NULL);
INSERT INTO public.reminders VALUES ('2f3b4d87d14d0cd21fd56eb4c3af2593', 'acme', 'acme/sent', '2098-06-30', '2027-01-02T09:51:16.472Z', 'email', 'sent@example.com', '840478a8-38e6-4b9e-94ff-819d4c04261f', '2098-05-31', 'Etc/GMT-3', 1798883476472, 1798883476476, 4039416000000, NULL, 'delivered', NULL, NULL, '[{"startedAt":"2027-01-02T09:51:16.556Z","endedAt":"2027-01-02T09:51:16.563Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"fr5Zguk_ehm48qCZ5PeYOA","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract sent for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract sent for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/2f3b4d87d14d0cd21fd56eb4c3af2593/d95af453374de83eb7e5f23887d84408\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/2f3b4d87d14d0cd21fd56eb4c3af2593/2f286bbd1f18af1b499a320df3d16b81\n"}}]', NULL, NULL);
INSERT INTO public.reminders VALUES ('8a8c48808fc41f0485a4700bd0392c83', 'acme', 'acme/recurring', '2098-06-30', '2027-01-02T09:51:16.628Z', 'email', 'recurring@example.com', 'e8eda8d1-5920-4cbf-b577-3f0515fc0141', '2098-05-31', 'Etc/GMT-3', 1798883476628, 1798883476631, NULL, NULL, 'delivered', NULL, NULL, '[{"startedAt":"2027-01-02T09:51:16.711Z","endedAt":"2027-01-02T09:51:16.715Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"exrbaut1tgVbGYKV2gW1kA","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract recurring for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract recurring for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/8a8c48808fc41f0485a4700bd0392c83/b705dc8836201c0b0536ab01babaebe4\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/8a8c48808fc41f0485a4700bd0392c83/c2e37e1f84828c9dc781c2007782134d\n"}}]', NULL, NULL);
INSERT INTO public.reminders VALUES ('f542cfa8ec9d425acb395efac0ab7fd2', 'resting', 'resting/paused', '2098-06-30', '2027-01-02T09:51:16.775Z', 'email', 'paused@example.com', 'c26d0276-c649-4cf6-a700-6e1e5dc41f5e', '2098-05-31', 'Etc/GMT-3', 1798883476775, 1798883476778, NULL, NULL, 'scheduled', 'paused', 4052408400000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('c06ae6107dbabbd08789c6a04545d689', 'acme', 'acme/armed', '2098-06-30', '2027-01-02T09:52:15.845Z', 'email', 'armed@example.com', '264c9994-bbbc-4c33-ad13-edb692411a6b', '2098-05-31', 'Etc/GMT-3', 1798883535845, 1798883535845, NULL, 'cancelled', 'skipped', 'cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf1c3ccdb1dd89b34111f9a6c399', 'acme', 'acme/changed', '2098-06-30', '7d', 'email', 'changed@example.com', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', '2098-05-01', 'Etc/GMT-3', 4049157600000, 4049157600000, 4049676000000, 'changed', 'skipped', 'changed', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf585517e90fe2375be669b15173', 'acme', 'acme/changed', '2098-06-30', '90d', 'email', 'changed@example.com', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', '2098-05-01', 'Etc/GMT-3', 4041986400000, 4041986400000, 4044405600000, 'changed', 'skipped', 'changed', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf13e01cc319ca799217f41d0068', 'acme', 'acme/changed', '2098-09-30', '90d', 'email', 'changed@example.com', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2098-08-31', 'Etc/GMT-3', 4052527200000, 4052527200000, 4055119200000, 'workflow-cancelled', 'skipped', 'workflow-cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf3a6ec251c405d7f5ae9501b4f0', 'acme', 'acme/changed', '2098-09-30', '30d', 'email', 'changed@example.com', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2098-08-31', 'Etc/GMT-3', 4057711200000, 4057711200000, 4059525600000, 'workflow-cancelled', 'skipped', 'workflow-cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf86a09b74a197bd8514a38f2369', 'acme', 'acme/changed', '2098-09-30', '1d', 'email', 'changed@example.com', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2098-08-31', 'Etc/GMT-3', 4060130400000, 4060130400000, NULL, 'workflow-cancelled', 'skipped', 'workflow-cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf8ada8a1d76acc2b993495c8cd1', 'acme', 'acme/changed', '2098-09-30', '60d', 'email', 'changed@example.com', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2098-08-31', 'Etc/GMT-3', 4055119200000, 4055119200000, 4057711200000, 'workflow-cancelled', 'skipped', 'workflow-cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edf7ce46ebb2136d3632fd48f3516', 'acme', 'acme/changed', '2098-06-30', '60d', 'email', 'changed@example.com', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', '2098-05-01', 'Etc/GMT-3', 4044405600000, 4044405600000, 4047170400000, 'changed', 'skipped', 'changed', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edfab4b34e5eef75a714ed34cb92d', 'acme', 'acme/changed', '2098-06-30', '1d', 'email', 'changed@example.com', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', '2098-05-01', 'Etc/GMT-3', 4049676000000, 4049676000000, NULL, 'changed', 'skipped', 'changed', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edfae96e516dfae185bebd006a06a', 'acme', 'acme/changed', '2098-06-30', '30d', 'email', 'changed@example.com', 'a7b478de-7f05-43b5-8f97-1b8827f89b6d', '2098-05-01', 'Etc/GMT-3', 4047170400000, 4047170400000, 4049157600000, 'changed', 'skipped', 'changed', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('685edfc4d06fd993a107784efe359400', 'acme', 'acme/changed', '2098-09-30', '7d', 'email', 'changed@example.com', '6c1fc845-dee2-42fb-a241-e4d5a82c14c1', '2098-08-31', 'Etc/GMT-3', 4059525600000, 4059525600000, 4060130400000, 'workflow-cancelled', 'skipped', 'workflow-cancelled', NULL, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('1b14f3b23d8abcf957124f0898245257', 'acme', 'acme/erased', '2098-06-30', '2027-01-02T09:51:18.284Z', 'email', 'erased:1b14f3b23d8abcf957124f0898245257', '76650e31-e9ae-4714-8434-0ed4490dc17e', '2098-05-31', 'Etc/GMT-3', 1798883478284, 1798883478288, NULL, 'erased', 'delivered', NULL, NULL, '[{"startedAt":"2027-01-02T09:51:18.342Z","endedAt":"2027-01-02T09:51:18.344Z","result":"delivered","answer":"","messageId":"eFXDpon0iMt7jlS4s4gFvg","wording":{"subject":"","text":""}}]', NULL, NULL);
INSERT INTO public.reminders VALUES ('fd9db322fb2a9fe883a7e606351a3ecf', 'acme', 'acme/rejected', '2098-06-30', '2027-01-02T09:51:18.423Z', 'email', 'rejected@example.com', '62650b02-5db0-4b6f-a027-d626e26912d3', '2098-05-31', 'Etc/GMT-3', 1798883478423, 1798883478426, NULL, NULL, 'dead-lettered', 'rejected', NULL, '[{"startedAt":"2027-01-02T09:51:18.450Z","endedAt":"2027-01-02T09:51:18.452Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract rejected for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract rejected for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/fd9db322fb2a9fe883a7e606351a3ecf/4aeb47ff71056f05fc1dc4da40c98285\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/fd9db322fb2a9fe883a7e606351a3ecf/a6d0d996f3d513fb88b521200e66594b\n"}}]', 'rejected', 1798883478452);
INSERT INTO public.reminders VALUES ('8dd707b3eac2d053c55a787a1ce108e9', 'acme', 'acme/bounced', '2098-06-30', '2027-01-02T09:51:18.566Z', 'email', 'bounced@example.com', 'e82ca3d6-241f-474e-a9e0-db5d7c820eb4', '2098-05-31', 'Etc/GMT-3', 1798883478566, 1798883478569, NULL, NULL, 'dead-lettered', 'undeliverable', NULL, '[{"startedAt":"2027-01-02T09:51:18.638Z","endedAt":"2027-01-02T09:51:18.641Z","result":"bounced","answer":"SendGrid reports bounce: 550 5.1.1 No such user","messageId":"KwJX0z-cLx-TqFZ49ItOzw","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract bounced for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract bounced for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/8dd707b3eac2d053c55a787a1ce108e9/4f3069bc8702ccc2c49305da6790aeb3\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/8dd707b3eac2d053c55a787a1ce108e9/004adc7294f8cbac957df581b4d4b58d\n"}}]', 'undeliverable', 1798883478729);
INSERT INTO public.reminders VALUES ('69f498bde1ab2f5fc807a8e6c550d674', 'acme', 'acme/ordered', '2098-06-30', '2027-01-02T09:51:18.808Z', 'email', 'ordered@example.com', '5fb2fd47-ab18-4930-8c67-686e6da0c371', '2098-05-31', 'Etc/GMT-3', 1798883478808, 1798883478814, NULL, NULL, 'dead-lettered', 'rejected', NULL, '[{"startedAt":"2027-01-02T09:51:18.859Z","endedAt":"2027-01-02T09:51:18.862Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract ordered for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract ordered for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/69f498bde1ab2f5fc807a8e6c550d674/c2178021eee7e0a7e4e1d950c0b741d3\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/69f498bde1ab2f5fc807a8e6c550d674/f80c918f028e629a10d5f69ac6430cc7\n"}}]', 'rejected', 1798883478862);
INSERT INTO public.reminders VALUES ('7a7d4ce2e20adb1679a756b7093e38eb', 'acme', 'acme/redriven', '2098-06-30', '2027-01-02T09:51:18.940Z', 'email', 'redriven@example.com', 'c1d29ceb-2f6a-4b48-8d8b-670411fd856a', '2098-05-31', 'Etc/GMT-3', 1798883478940, 1798883478943, NULL, NULL, 'delivered', NULL, NULL, '[{"startedAt":"2027-01-02T09:51:18.971Z","endedAt":"2027-01-02T09:51:18.974Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract redriven for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract redriven for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/7a7d4ce2e20adb1679a756b7093e38eb/98e1985a33f1aadb9770d61fcccda48d\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/7a7d4ce2e20adb1679a756b7093e38eb/0da1e9fd845b7338e9dc32d6156517ad\n"}},{"startedAt":"2027-01-02T09:51:19.204Z","endedAt":"2027-01-02T09:51:19.209Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"FAt9VnoQg9Rjqs5AAHnAoQ","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract redriven for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract redriven for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/7a7d4ce2e20adb1679a756b7093e38eb/98e1985a33f1aadb9770d61fcccda48d\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/7a7d4ce2e20adb1679a756b7093e38eb/0da1e9fd845b7338e9dc32d6156517ad\n"}}]', 'rejected', 1798883478974);
INSERT INTO public.reminders VALUES ('0e03280e5ee82322a7c6518bf2c3ecb6', 'acme', 'acme/discarded', '2098-06-30', '2027-01-02T09:51:19.130Z', 'email', 'discarded@example.com', 'd21603a0-152e-46dd-b788-18ffa4305893', '2098-05-31', 'Etc/GMT-3', 1798883479130, 1798883479132, NULL, NULL, 'skipped', 'discarded', NULL, '[{"startedAt":"2027-01-02T09:51:19.282Z","endedAt":"2027-01-02T09:51:19.285Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract discarded for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract discarded for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/0e03280e5ee82322a7c6518bf2c3ecb6/9d951f81ab1902b402a9b310cdae6d4c\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/0e03280e5ee82322a7c6518bf2c3ecb6/6484b8976e5c7385b24991da05b8b492\n"}}]', 'rejected', 1798883479285);
INSERT INTO public.reminders VALUES ('0c91efea43318cdfda730770b0c3412d', 'acme', 'acme/sub_known', '2098-07-01', '90d', 'email', 'stripe@example.com', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2098-07-01', 'UTC', 4047267600000, 4047267600000, 4049859600000, NULL, 'scheduled', NULL, 4047267600000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('0c91efe02cd77cdf156bb94e6b59a9fa', 'acme', 'acme/sub_known', '2098-07-01', '60d', 'email', 'stripe@example.com', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2098-07-01', 'UTC', 4049859600000, 4049859600000, 4052278800000, NULL, 'scheduled', NULL, 4049859600000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('0c91ef825e182a396c01bcfe5b3d8d22', 'acme', 'acme/sub_known', '2098-07-01', '30d', 'email', 'stripe@example.com', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2098-07-01', 'UTC', 4052278800000, 4052278800000, 4054438800000, NULL, 'scheduled', NULL, 4052278800000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('0c91ef4d72b0e9fd1b6f07a68820d46d', 'acme', 'acme/sub_known', '2098-07-01', '7d', 'email', 'stripe@example.com', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2098-07-01', 'UTC', 4054438800000, 4054438800000, 4054957200000, NULL, 'scheduled', NULL, 4054438800000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('0c91efc69f65d957d14ab098d90b0183', 'acme', 'acme/sub_known', '2098-07-01', '1d', 'email', 'stripe@example.com', 'stripe-8163c7ac49e76e65d8570534387cef0c', '2098-07-01', 'UTC', 4054957200000, 4054957200000, NULL, NULL, 'scheduled', NULL, 4054957200000, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('9c354d8c26dbb7898296ecce4483ece6', 'acme', 'acme/unannounced', '2098-06-30', '2027-01-02T09:52:13.765Z', 'email', 'unannounced@example.com', '911f5fca-8033-447b-ab28-1ea91143fd1b', '2098-05-31', 'Etc/GMT-3', 1798883533765, 1798883533768, NULL, NULL, 'scheduled', 'catch-up', 1798883533768, '[]', NULL, NULL);
INSERT INTO public.reminders VALUES ('1477e5ba54b9cbd4d478029adcc009cb', 'acme', 'acme/throttled', '2098-06-30', '2027-01-02T09:51:48.641Z', 'email', 'throttled@example.com', '48e842ef-eab7-40b2-9d70-ff0893c54bc9', '2098-05-31', 'Etc/GMT-3', 1798883508641, 1798883508643, NULL, 'cancelled', 'skipped', 'cancelled', NULL, '[{"startedAt":"2027-01-02T09:51:48.699Z","endedAt":"2027-01-02T09:51:48.704Z","result":"not-sent","answer":"HTTP 429: too many requests","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract throttled for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract throttled for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/1477e5ba54b9cbd4d478029adcc009cb/c2af1846e55c196e9ec452ca55426e8d\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/1477e5ba54b9cbd4d478029adcc009cb/e96adf656c3562e2148bf5160f16d24f\n"}}]', NULL, NULL);
INSERT INTO public.reminders VALUES ('62a875ed38385b86a4cd22016ae20a73', 'acme', 'acme/unknown', '2098-06-30', '2027-01-02T09:51:48.771Z', 'email', 'unknown@example.com', '696e20c2-f361-40c6-a4de-643d6b7bc55e', '2098-05-31', 'Etc/GMT-3', 1798883508771, 1798883508773, NULL, NULL, 'dead-lettered', 'outcome-unknown', NULL, '[{"startedAt":"2027-01-02T09:51:48.820Z","endedAt":"2027-01-02T09:51:48.823Z","result":"unknown","answer":"HTTP 503: internal server error; the provider''s log has not caught up","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract unknown for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract unknown for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20069/links/acknowledge/62a875ed38385b86a4cd22016ae20a73/6b40bfe11ae94561ac8c524cf1fadf8f\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20069/links/unsubscribe/62a875ed38385b86a4cd22016ae20a73/3bdef273ca5bb8afe8b0172312bd3f1f\n"}}]', 'outcome-unknown', 1798883533550);


--
-- Data for Name: sms_replies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sms_replies VALUES ('SM1', 1798883508638);


--
-- Data for Name: stripe_customers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stripe_customers VALUES ('acme', 'cus_known', '{"versions":[{"eventId":"evt_433fec9a-af3a-4f73-b50e-a63eab406d86","at":"2027-01-02T09:51:48Z","kind":"CREATED","before":null,"after":{"name":null,"email":"stripe@example.com","phone":null,"country":null,"locale":null,"metadata":{}}}],"asOf":"2027-01-02T09:51:48Z"}', true, true, 0);
INSERT INTO public.stripe_customers VALUES ('acme', 'cus_unknown', NULL, false, false, 0);


--
-- Data for Name: stripe_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stripe_subscriptions VALUES ('acme', 'sub_known', 'cus_known', '{"versions":[{"eventId":"evt_291c2d21-463d-4a7f-bc14-415e002c1a25","at":"2027-01-02T09:51:48Z","kind":"CREATED","before":null,"after":{"cycle":{"end":"2098-07-01T00:00:00Z","every":"P1Y","anchorDay":1},"price":{"amount":1200.00,"currency":"USD"},"metadata":{}}}],"asOf":"2027-01-02T09:51:48Z"}', 1, NULL, NULL, NULL);
INSERT INTO public.stripe_subscriptions VALUES ('acme', 'sub_waiting', 'cus_unknown', '{"versions":[{"eventId":"evt_08b3691b-5e16-453f-841b-fb86e52803a2","at":"2027-01-02T09:51:48Z","kind":"CREATED","before":null,"after":{"cycle":{"end":"2098-07-01T00:00:00Z","every":"P1Y","anchorDay":1},"price":{"amount":1200.00,"currency":"USD"},"metadata":{}}}],"asOf":"2027-01-02T09:51:48Z"}', 1, NULL, 'the customer''s address has not come from Stripe yet', 1798883508635);


--
-- Data for Name: suppressions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.suppressions VALUES ('hashed:edcec64597f4225a893f8945be98366f', 'acme', 'opted-out', 1798883478412);
INSERT INTO public.suppressions VALUES ('bounced@example.com', 'acme', 'address-bounced', 1798883478671);
INSERT INTO public.suppressions VALUES ('+12025550145', '*', 'opted-out', 1798883508639);


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: audit_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_id_seq', 6, true);


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_id_seq', 32, true);


--
-- Name: api_keys api_keys_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_hash_key UNIQUE (hash);


--
-- Name: api_keys api_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (name);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


--
-- Name: contracts contracts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contracts
    ADD CONSTRAINT contracts_pkey PRIMARY KEY (id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (event_id, tenant_id);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: installation installation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (name);


--
-- Name: orders orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (reminder_id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: passes passes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (hash);


--
-- Name: pauses pauses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pauses
    ADD CONSTRAINT pauses_pkey PRIMARY KEY (tenant_id);


--
-- Name: reminders reminders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (id);


--
-- Name: sms_replies sms_replies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sms_replies
    ADD CONSTRAINT sms_replies_pkey PRIMARY KEY (message_id);


--
-- Name: stripe_customers stripe_customers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stripe_customers
    ADD CONSTRAINT stripe_customers_pkey PRIMARY KEY (tenant_id, id);


--
-- Name: stripe_subscriptions stripe_subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stripe_subscriptions
    ADD CONSTRAINT stripe_subscriptions_pkey PRIMARY KEY (tenant_id, id);


--
-- Name: suppressions suppressions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suppressions
    ADD CONSTRAINT suppressions_pkey PRIMARY KEY (address, tenant_id, reason);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (channel);


--
-- Name: audit_by_reminder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_by_reminder ON public.audit USING btree (reminder_id) WHERE (reminder_id IS NOT NULL);


--
-- Name: audit_by_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_by_tenant ON public.audit USING btree (tenant_id, id);


--
-- Name: dead_letters; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dead_letters ON public.reminders USING btree (failed_at, id) WHERE (state = 'dead-lettered'::text);


--
-- Name: due_stripe_subscriptions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX due_stripe_subscriptions ON public.stripe_subscriptions USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: orders_by_turn; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_by_turn ON public.orders USING btree (due_at);


--
-- Name: outbox_by_urgency; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_urgency ON public.outbox USING btree (needed_at);


--
-- Name: paused_reminders; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX paused_reminders ON public.reminders USING btree (tenant_id) WHERE (reason = 'paused'::text);


--
-- Name: pending_reminders; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_reminders ON public.reminders USING btree (due_at, tenant_id, channel, next_at) WHERE (next_at IS NOT NULL);


--
-- Name: reminders_by_contract; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reminders_by_contract ON public.reminders USING btree (contract);


--
-- Name: stripe_subscriptions_by_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX stripe_subscriptions_by_customer ON public.stripe_subscriptions USING btree (tenant_id, customer_id);


--
-- Name: unknown_stripe_customers; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unknown_stripe_customers ON public.stripe_customers USING btree (fetch_at) WHERE (NOT known);


--
-- Name: waiting_stripe_subscriptions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX waiting_stripe_subscriptions ON public.stripe_subscriptions USING btree (tenant_id, id) WHERE (obstacle IS NOT NULL);


--
-- PostgreSQL database dump complete
--


