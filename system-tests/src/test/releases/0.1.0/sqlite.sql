PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE IF NOT EXISTS "flyway_schema_history" (
    "installed_rank" INT NOT NULL PRIMARY KEY,
    "version" VARCHAR(50),
    "description" VARCHAR(200) NOT NULL,
    "type" VARCHAR(20) NOT NULL,
    "script" VARCHAR(1000) NOT NULL,
    "checksum" INT,
    "installed_by" VARCHAR(100) NOT NULL,
    "installed_on" TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f','now')),
    "execution_time" INT NOT NULL,
    "success" BOOLEAN NOT NULL
);
INSERT INTO flyway_schema_history VALUES(1,'1','ledger','SQL','V1__ledger.sql',-137378349,'','2027-01-02 09:49:41.031',1,1);
INSERT INTO flyway_schema_history VALUES(2,'2','stripe','SQL','V2__stripe.sql',-1665423085,'','2027-01-02 09:49:41.036',0,1);
INSERT INTO flyway_schema_history VALUES(3,'3','opt outs','SQL','V3__opt_outs.sql',960562979,'','2027-01-02 09:49:41.038',0,1);
INSERT INTO flyway_schema_history VALUES(4,'4','operations','SQL','V4__operations.sql',-189938683,'','2027-01-02 09:49:41.041',0,1);
CREATE TABLE events (
    tenant_id   TEXT   NOT NULL,
    event_id    TEXT   NOT NULL,
    fingerprint TEXT   NOT NULL,
    received_at BIGINT NOT NULL,
    PRIMARY KEY (event_id, tenant_id)
);
INSERT INTO events VALUES('acme','8ccba177-8886-4832-98de-36d78fe64dff','dd5ba8e7b160db4bbd358b2243b4866a',1798883382411);
INSERT INTO events VALUES('acme','45445ab3-2de8-43d8-94f8-3d783c92d933','0c7e270ad509d100ce05d7c684979a68',1798883382978);
INSERT INTO events VALUES('acme','baf3156d-7212-44a5-815c-d519f49309c4','08f94dccc05c9b6209135c4e7d557bf1',1798883383307);
INSERT INTO events VALUES('resting','ffffaf4c-af4b-4ff2-a65a-41b10e8dab8c','a04b5234cee818f3707893247129ccf1',1798883383463);
INSERT INTO events VALUES('acme','ff41df8d-e089-46e3-b6b8-be636e550226','5783a1fa0cb10b967a55c7562a80f22a',1798883383620);
INSERT INTO events VALUES('acme','b8a48e49-f245-4c50-aa95-83b291732ee9','d01149b36c2cfdca12f5591000445b57',1798883383704);
INSERT INTO events VALUES('acme','126c8f67-af60-42f0-9fcf-a1062930464c','fe5e092005d174323289f1320c7b953e',1798883383800);
INSERT INTO events VALUES('acme','3ca716d3-3125-4d10-902a-92d6424d9a96','0fc9e71652431788fa69826b66ea017f',1798883383877);
INSERT INTO events VALUES('acme','39880891-77d7-4da6-a3fa-bc163952d27b','c89a11ff33ddac2e9fa8fbf0934a6f39',1798883383962);
INSERT INTO events VALUES('acme','9fd9c2c6-99af-4a71-9214-921a6a5ac889','f68fcc6c7e19df850070119fe6a61910',1798883385168);
INSERT INTO events VALUES('acme','b9b1b29c-a619-4202-8b7b-0f3fc71a4e48','a31c5dabb460f8ae4a6b97d08db8b267',1798883385339);
INSERT INTO events VALUES('acme','a52f7699-77ca-40e7-84b8-a0763064fda9','0262dbf4e33b8ea66edf8705cd3814ca',1798883385598);
INSERT INTO events VALUES('acme','4d207e2b-16c4-4dbf-ac09-ccf0967b493c','33101c345246f09836a8a129d605c89a',1798883386019);
INSERT INTO events VALUES('acme','ce68407f-d3d3-4881-8df8-9cb50bd456ad','85f4b885879af8859a72af5ace78f0b3',1798883386129);
INSERT INTO events VALUES('acme','ab5b1fa7-24f6-4f69-990f-38eb633b85e7','76e324fd265b0efa551c19d64ee2dd0c',1798883386370);
INSERT INTO events VALUES('acme','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','58fbb1ec822cc6175ca4b164361b5ce4',1798883415875);
INSERT INTO events VALUES('acme','2b0dd75d-a055-4e9b-b31f-cf008d4a8d60','8747c10080bd02d3a666c29f1cfb10a1',1798883415899);
INSERT INTO events VALUES('acme','117aadad-9026-4ed0-b74a-251f1c2e9e8d','692f4f1b99d375660fbd96af3be8aada',1798883416040);
INSERT INTO events VALUES('acme','21ccbb9c-522b-4e2b-8997-d4b13b818bcf','b233b02b87ade00bd4b14e1183a96b72',1798883416059);
INSERT INTO events VALUES('acme','a178713a-51a6-436c-b0f5-a8168431c818','a05634367a6ecf51578cad6b36753e0c',1798883441329);
CREATE TABLE contracts (
    id          TEXT    NOT NULL PRIMARY KEY,
    tenant_id   TEXT    NOT NULL,
    event_id    TEXT    NOT NULL,
    occurred_at TEXT    NOT NULL, -- ISO, at the sender's full precision, since it orders events
    cancelled   BOOLEAN NOT NULL,
    recurs      BOOLEAN NOT NULL,
    terms       TEXT,             -- JSON
    stops       TEXT    NOT NULL  -- JSON
, keywords TEXT NOT NULL DEFAULT '');
INSERT INTO contracts VALUES('acme/asleep','acme','8ccba177-8886-4832-98de-36d78fe64dff','2027-01-02T09:49:42.077395181Z',0,1,'{"customer":"Müller & Söhne''s 株式会社","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":"P1Y","timeZone":"Europe/Zurich","locale":"de-CH","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"asleep@example.com","phone":"+12025550143","smsConsent":true}],"owner":{"name":"Account team","email":"accounts@example.com"},"schedule":{"policy":null,"daysBefore":[30,7],"smsDaysBefore":[7],"sendAt":"10:30:00","businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{"plan":"Enterprise"}}','[]',replace('asleep\nmuller & sohne''s 株式会社\nasleep@example.com\n+12025550143\naccounts@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/sent','acme','45445ab3-2de8-43d8-94f8-3d783c92d933','2027-01-02T09:49:42.968603413Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"sent@example.com","phone":"+12025550144","smsConsent":true}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:42.969Z","2098-01-01T12:00:00Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('sent\nexample logistics ltd\nsent@example.com\n+12025550144','\n',char(10)));
INSERT INTO contracts VALUES('acme/recurring','acme','baf3156d-7212-44a5-815c-d519f49309c4','2027-01-02T09:49:43.299739785Z',0,1,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":"P1Y","timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"recurring@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:43.301Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('recurring\nexample logistics ltd\nrecurring@example.com','\n',char(10)));
INSERT INTO contracts VALUES('resting/paused','resting','ffffaf4c-af4b-4ff2-a65a-41b10e8dab8c','2027-01-02T09:49:43.459714485Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"paused@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:43.460Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('paused\nexample logistics ltd\npaused@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/armed','acme','b8a48e49-f245-4c50-aa95-83b291732ee9','2027-01-02T09:49:43.698316157Z',1,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"armed@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:50:42.616Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('armed\nexample logistics ltd\narmed@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/changed','acme','39880891-77d7-4da6-a3fa-bc163952d27b','2027-01-02T09:49:43.957062073Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-09-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"changed@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[{"renewalDate":"2098-09-30","reason":"workflow-cancelled","at":"2027-01-02T09:49:45.113Z"}]',replace('changed\nexample logistics ltd\nchanged@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/erased','acme','9fd9c2c6-99af-4a71-9214-921a6a5ac889','2027-01-02T09:49:45.164074223Z',0,0,NULL,'[]','erased');
INSERT INTO contracts VALUES('acme/rejected','acme','b9b1b29c-a619-4202-8b7b-0f3fc71a4e48','2027-01-02T09:49:45.334715998Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"rejected@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:45.336Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('rejected\nexample logistics ltd\nrejected@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/bounced','acme','a52f7699-77ca-40e7-84b8-a0763064fda9','2027-01-02T09:49:45.593388705Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"bounced@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:45.594Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('bounced\nexample logistics ltd\nbounced@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/ordered','acme','4d207e2b-16c4-4dbf-ac09-ccf0967b493c','2027-01-02T09:49:46.011712621Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"ordered@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:46.012Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('ordered\nexample logistics ltd\nordered@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/redriven','acme','ce68407f-d3d3-4881-8df8-9cb50bd456ad','2027-01-02T09:49:46.122786796Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"redriven@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:46.123Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('redriven\nexample logistics ltd\nredriven@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/discarded','acme','ab5b1fa7-24f6-4f69-990f-38eb633b85e7','2027-01-02T09:49:46.364366951Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"discarded@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:49:46.365Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('discarded\nexample logistics ltd\ndiscarded@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/sub_known','acme','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2027-01-02T09:50:15Z',0,1,'{"customer":"stripe@example.com","renewalDate":"2098-07-01","noticeDays":0,"renewsEvery":"P1Y","timeZone":"UTC","locale":"en","price":{"amount":1200.00,"currency":"USD"},"recipients":[{"name":null,"email":"stripe@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":[]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('sub_known\nstripe@example.com\nstripe@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/throttled','acme','117aadad-9026-4ed0-b74a-251f1c2e9e8d','2027-01-02T09:50:16.034838590Z',1,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"throttled@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:50:15.897Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('throttled\nexample logistics ltd\nthrottled@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/unknown','acme','21ccbb9c-522b-4e2b-8997-d4b13b818bcf','2027-01-02T09:50:16.055553920Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"unknown@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:50:16.056Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('unknown\nexample logistics ltd\nunknown@example.com','\n',char(10)));
INSERT INTO contracts VALUES('acme/unannounced','acme','a178713a-51a6-436c-b0f5-a8168431c818','2027-01-02T09:50:41.324431453Z',0,0,'{"customer":"Example Logistics Ltd","renewalDate":"2098-06-30","noticeDays":30,"renewsEvery":null,"timeZone":"Etc/GMT-3","locale":"en","price":{"amount":12000.00,"currency":"USD"},"recipients":[{"name":"Billing","email":"unannounced@example.com","phone":null,"smsConsent":false}],"owner":null,"schedule":{"policy":null,"daysBefore":null,"smsDaysBefore":null,"sendAt":null,"businessDays":null,"remindAt":["2027-01-02T09:50:41.325Z"]},"policy":{"daysBefore":[90,60,30,7,1],"smsDaysBefore":[7,1],"sendAt":"09:00:00","businessDays":true,"holidays":[],"escalateDaysBefore":7},"fields":{}}','[]',replace('unannounced\nexample logistics ltd\nunannounced@example.com','\n',char(10)));
CREATE TABLE reminders (
    id             TEXT   NOT NULL PRIMARY KEY,
    tenant_id      TEXT   NOT NULL,
    contract       TEXT   NOT NULL,
    renewal_date   TEXT   NOT NULL,
    step           TEXT   NOT NULL,
    channel        TEXT   NOT NULL,
    address        TEXT   NOT NULL,
    event_id       TEXT   NOT NULL,
    deadline       TEXT   NOT NULL,
    time_zone      TEXT   NOT NULL,
    step_at        BIGINT NOT NULL,
    due_at         BIGINT NOT NULL,
    superseded_at  BIGINT,
    withdrawn      TEXT,
    state          TEXT   NOT NULL,
    reason         TEXT,
    next_at        BIGINT,
    attempts       TEXT   NOT NULL, -- JSON
    failure_reason TEXT,
    failed_at      BIGINT
);
INSERT INTO reminders VALUES('5a958b71726e6a58acae037d5975db31','acme','acme/asleep','2098-06-30','30d','email','asleep@example.com','8ccba177-8886-4832-98de-36d78fe64dff','2098-05-31','Europe/Zurich',4049771400000,4049771400000,4051672200000,NULL,'scheduled',NULL,4049771400000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('5a958b63e49a35caa832aab0c48a0170','acme','acme/asleep','2098-06-30','7d','email','asleep@example.com','8ccba177-8886-4832-98de-36d78fe64dff','2098-05-31','Europe/Zurich',4051672200000,4051672200000,NULL,NULL,'scheduled',NULL,4051672200000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('5a958ba58ad9cf7cc195c5b49fc47da4','acme','acme/asleep','2098-06-30','7d','sms','+12025550143','8ccba177-8886-4832-98de-36d78fe64dff','2098-05-31','Europe/Zurich',4051672200000,4051672200000,NULL,NULL,'scheduled',NULL,4051672200000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('5a958bf9f6b7abfa4a529353759e9d95','acme','acme/asleep','2098-06-30','escalation','email','accounts@example.com','8ccba177-8886-4832-98de-36d78fe64dff','2098-05-31','Europe/Zurich',4051672200000,4051672200000,NULL,NULL,'scheduled',NULL,4051672200000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('2f3b4d1808efd134580a653fc4414ae2','acme','acme/sent','2098-06-30','2027-01-02T09:49:42.969Z','email','sent@example.com','45445ab3-2de8-43d8-94f8-3d783c92d933','2098-05-31','Etc/GMT-3',1798883382969,1798883382979,4039416000000,NULL,'delivered',NULL,NULL,'[{"startedAt":"2027-01-02T09:49:43.175Z","endedAt":"2027-01-02T09:49:43.202Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"N7CTE8IEVhXp-OnBUt98Ow","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract sent for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract sent for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/2f3b4d1808efd134580a653fc4414ae2/34ecbfdaef77c6d1a7135084dd4bb4b4\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/2f3b4d1808efd134580a653fc4414ae2/c6d6ee18d85c8780ed2ef83f72c00461\n"}}]',NULL,NULL);
INSERT INTO reminders VALUES('2f3b4d8cc909c622631bb97e284d6db0','acme','acme/sent','2098-06-30','2098-01-01T12:00:00Z','email','sent@example.com','45445ab3-2de8-43d8-94f8-3d783c92d933','2098-05-31','Etc/GMT-3',4039416000000,4039416000000,NULL,NULL,'scheduled',NULL,4039416000000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('2f3b4d832b703732c03ba89579c99905','acme','acme/sent','2098-06-30','2027-01-02T09:49:42.969Z','sms','+12025550144','45445ab3-2de8-43d8-94f8-3d783c92d933','2098-05-31','Etc/GMT-3',1798883382969,1798883382979,4039416000000,NULL,'delivered',NULL,NULL,'[{"startedAt":"2027-01-02T09:49:43.119Z","endedAt":"2027-01-02T09:49:43.192Z","result":"delivered","answer":"Twilio reports delivered","messageId":"SMf1142686c067180ce7beedffd0b0a5b8","wording":{"subject":"","text":"Contract sent (Example Logistics Ltd) renews Jun 30, 2098. Notice due in 26082 days. Reply STOP to opt out. Ref 79C99905"}}]',NULL,NULL);
INSERT INTO reminders VALUES('2f3b4d38f45cf96d6f39df6bb4e720f2','acme','acme/sent','2098-06-30','2098-01-01T12:00:00Z','sms','+12025550144','45445ab3-2de8-43d8-94f8-3d783c92d933','2098-05-31','Etc/GMT-3',4039416000000,4039416000000,NULL,NULL,'scheduled',NULL,4039416000000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('8a8c48a2da6ed510bed9615678f08b93','acme','acme/recurring','2098-06-30','2027-01-02T09:49:43.301Z','email','recurring@example.com','baf3156d-7212-44a5-815c-d519f49309c4','2098-05-31','Etc/GMT-3',1798883383301,1798883383308,NULL,NULL,'delivered',NULL,NULL,'[{"startedAt":"2027-01-02T09:49:43.360Z","endedAt":"2027-01-02T09:49:43.365Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"AorN8qamiR7aKtag03jx2g","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract recurring for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract recurring for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/8a8c48a2da6ed510bed9615678f08b93/b362d086c3c1a4da08b5f94098a42237\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/8a8c48a2da6ed510bed9615678f08b93/48a1a6573b1c93a7dc6dbf760634ebe2\n"}}]',NULL,NULL);
INSERT INTO reminders VALUES('f542cf6765eea70016b7260842357945','resting','resting/paused','2098-06-30','2027-01-02T09:49:43.460Z','email','paused@example.com','ffffaf4c-af4b-4ff2-a65a-41b10e8dab8c','2098-05-31','Etc/GMT-3',1798883383460,1798883383464,NULL,NULL,'scheduled','paused',4052408400000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('c06ae696b852e9e6faf6106134bcf2c4','acme','acme/armed','2098-06-30','2027-01-02T09:50:42.616Z','email','armed@example.com','ff41df8d-e089-46e3-b6b8-be636e550226','2098-05-31','Etc/GMT-3',1798883442616,1798883442616,NULL,'cancelled','skipped','cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf585517e90fe2375be669b15173','acme','acme/changed','2098-06-30','90d','email','changed@example.com','3ca716d3-3125-4d10-902a-92d6424d9a96','2098-05-01','Etc/GMT-3',4041986400000,4041986400000,4044405600000,'changed','skipped','changed',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf7ce46ebb2136d3632fd48f3516','acme','acme/changed','2098-06-30','60d','email','changed@example.com','3ca716d3-3125-4d10-902a-92d6424d9a96','2098-05-01','Etc/GMT-3',4044405600000,4044405600000,4047170400000,'changed','skipped','changed',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edfae96e516dfae185bebd006a06a','acme','acme/changed','2098-06-30','30d','email','changed@example.com','3ca716d3-3125-4d10-902a-92d6424d9a96','2098-05-01','Etc/GMT-3',4047170400000,4047170400000,4049157600000,'changed','skipped','changed',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf1c3ccdb1dd89b34111f9a6c399','acme','acme/changed','2098-06-30','7d','email','changed@example.com','3ca716d3-3125-4d10-902a-92d6424d9a96','2098-05-01','Etc/GMT-3',4049157600000,4049157600000,4049676000000,'changed','skipped','changed',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edfab4b34e5eef75a714ed34cb92d','acme','acme/changed','2098-06-30','1d','email','changed@example.com','3ca716d3-3125-4d10-902a-92d6424d9a96','2098-05-01','Etc/GMT-3',4049676000000,4049676000000,NULL,'changed','skipped','changed',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf13e01cc319ca799217f41d0068','acme','acme/changed','2098-09-30','90d','email','changed@example.com','39880891-77d7-4da6-a3fa-bc163952d27b','2098-08-31','Etc/GMT-3',4052527200000,4052527200000,4055119200000,'workflow-cancelled','skipped','workflow-cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf8ada8a1d76acc2b993495c8cd1','acme','acme/changed','2098-09-30','60d','email','changed@example.com','39880891-77d7-4da6-a3fa-bc163952d27b','2098-08-31','Etc/GMT-3',4055119200000,4055119200000,4057711200000,'workflow-cancelled','skipped','workflow-cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf3a6ec251c405d7f5ae9501b4f0','acme','acme/changed','2098-09-30','30d','email','changed@example.com','39880891-77d7-4da6-a3fa-bc163952d27b','2098-08-31','Etc/GMT-3',4057711200000,4057711200000,4059525600000,'workflow-cancelled','skipped','workflow-cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edfc4d06fd993a107784efe359400','acme','acme/changed','2098-09-30','7d','email','changed@example.com','39880891-77d7-4da6-a3fa-bc163952d27b','2098-08-31','Etc/GMT-3',4059525600000,4059525600000,4060130400000,'workflow-cancelled','skipped','workflow-cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('685edf86a09b74a197bd8514a38f2369','acme','acme/changed','2098-09-30','1d','email','changed@example.com','39880891-77d7-4da6-a3fa-bc163952d27b','2098-08-31','Etc/GMT-3',4060130400000,4060130400000,NULL,'workflow-cancelled','skipped','workflow-cancelled',NULL,'[]',NULL,NULL);
INSERT INTO reminders VALUES('1b14f3bd63a5a9e53e93b53f7ffa860a','acme','acme/erased','2098-06-30','2027-01-02T09:49:45.165Z','email','erased:1b14f3bd63a5a9e53e93b53f7ffa860a','9fd9c2c6-99af-4a71-9214-921a6a5ac889','2098-05-31','Etc/GMT-3',1798883385165,1798883385169,NULL,'erased','delivered',NULL,NULL,'[{"startedAt":"2027-01-02T09:49:45.222Z","endedAt":"2027-01-02T09:49:45.226Z","result":"delivered","answer":"","messageId":"lDGCQ3tKY_zsDQtiQ5k_KA","wording":{"subject":"","text":""}}]',NULL,NULL);
INSERT INTO reminders VALUES('fd9db32417e513cdc155cdd58100e1d5','acme','acme/rejected','2098-06-30','2027-01-02T09:49:45.336Z','email','rejected@example.com','b9b1b29c-a619-4202-8b7b-0f3fc71a4e48','2098-05-31','Etc/GMT-3',1798883385336,1798883385340,NULL,NULL,'dead-lettered','rejected',NULL,'[{"startedAt":"2027-01-02T09:49:45.382Z","endedAt":"2027-01-02T09:49:45.388Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract rejected for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract rejected for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/fd9db32417e513cdc155cdd58100e1d5/deb5ce9c2d577e9e8b7aa5a5fe02b3c7\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/fd9db32417e513cdc155cdd58100e1d5/7156f523ece9b55c504c67e884369380\n"}}]','rejected',1798883385388);
INSERT INTO reminders VALUES('8dd707c5deec8af6d44348e4217f264e','acme','acme/bounced','2098-06-30','2027-01-02T09:49:45.594Z','email','bounced@example.com','a52f7699-77ca-40e7-84b8-a0763064fda9','2098-05-31','Etc/GMT-3',1798883385594,1798883385598,NULL,NULL,'dead-lettered','undeliverable',NULL,'[{"startedAt":"2027-01-02T09:49:45.827Z","endedAt":"2027-01-02T09:49:45.836Z","result":"bounced","answer":"SendGrid reports bounce: 550 5.1.1 No such user","messageId":"UMbYPmfh7YwrK-DgtiRCDw","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract bounced for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract bounced for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/8dd707c5deec8af6d44348e4217f264e/4634b639a59c1b8f9a51416a62a30d60\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/8dd707c5deec8af6d44348e4217f264e/f48ecdd066300fe54f5bdc164e9398b5\n"}}]','undeliverable',1798883385928);
INSERT INTO reminders VALUES('69f498dc7cd909ba3a78a4e2fdd4019f','acme','acme/ordered','2098-06-30','2027-01-02T09:49:46.012Z','email','ordered@example.com','4d207e2b-16c4-4dbf-ac09-ccf0967b493c','2098-05-31','Etc/GMT-3',1798883386012,1798883386021,NULL,NULL,'dead-lettered','rejected',NULL,'[{"startedAt":"2027-01-02T09:49:46.067Z","endedAt":"2027-01-02T09:49:46.072Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract ordered for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract ordered for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/69f498dc7cd909ba3a78a4e2fdd4019f/2dd70ea319bea18d9a365cab86a97ee1\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/69f498dc7cd909ba3a78a4e2fdd4019f/1796d07efdfa5c91b79c33cbbd91e373\n"}}]','rejected',1798883386072);
INSERT INTO reminders VALUES('7a7d4ce2b548c86b788b4f0b18697a87','acme','acme/redriven','2098-06-30','2027-01-02T09:49:46.123Z','email','redriven@example.com','ce68407f-d3d3-4881-8df8-9cb50bd456ad','2098-05-31','Etc/GMT-3',1798883386123,1798883386129,NULL,NULL,'delivered',NULL,NULL,'[{"startedAt":"2027-01-02T09:49:46.185Z","endedAt":"2027-01-02T09:49:46.190Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract redriven for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract redriven for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/7a7d4ce2b548c86b788b4f0b18697a87/933c41058ef03d9360bdf56fbb505605\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/7a7d4ce2b548c86b788b4f0b18697a87/0403682a62912544eceb54529027b4f4\n"}},{"startedAt":"2027-01-02T09:49:46.366Z","endedAt":"2027-01-02T09:49:46.371Z","result":"delivered","answer":"SendGrid reports delivered","messageId":"TcIE46cRvxYQ2GSaFZ6kww","wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract redriven for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract redriven for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/7a7d4ce2b548c86b788b4f0b18697a87/933c41058ef03d9360bdf56fbb505605\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/7a7d4ce2b548c86b788b4f0b18697a87/0403682a62912544eceb54529027b4f4\n"}}]','rejected',1798883386190);
INSERT INTO reminders VALUES('0e03286c348b6b469dc1215f255d4698','acme','acme/discarded','2098-06-30','2027-01-02T09:49:46.365Z','email','discarded@example.com','ab5b1fa7-24f6-4f69-990f-38eb633b85e7','2098-05-31','Etc/GMT-3',1798883386365,1798883386371,NULL,NULL,'skipped','discarded',NULL,'[{"startedAt":"2027-01-02T09:49:46.428Z","endedAt":"2027-01-02T09:49:46.433Z","result":"refused","answer":"HTTP 400: bad request","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract discarded for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract discarded for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/0e03286c348b6b469dc1215f255d4698/90b5b10f178fff1abbba70a64149c2ac\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/0e03286c348b6b469dc1215f255d4698/b8765826dab9a06847135bff076f8358\n"}}]','rejected',1798883386433);
INSERT INTO reminders VALUES('0c91efea43318cdfda730770b0c3412d','acme','acme/sub_known','2098-07-01','90d','email','stripe@example.com','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2098-07-01','UTC',4047267600000,4047267600000,4049859600000,NULL,'scheduled',NULL,4047267600000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('0c91efe02cd77cdf156bb94e6b59a9fa','acme','acme/sub_known','2098-07-01','60d','email','stripe@example.com','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2098-07-01','UTC',4049859600000,4049859600000,4052278800000,NULL,'scheduled',NULL,4049859600000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('0c91ef825e182a396c01bcfe5b3d8d22','acme','acme/sub_known','2098-07-01','30d','email','stripe@example.com','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2098-07-01','UTC',4052278800000,4052278800000,4054438800000,NULL,'scheduled',NULL,4052278800000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('0c91ef4d72b0e9fd1b6f07a68820d46d','acme','acme/sub_known','2098-07-01','7d','email','stripe@example.com','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2098-07-01','UTC',4054438800000,4054438800000,4054957200000,NULL,'scheduled',NULL,4054438800000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('0c91efc69f65d957d14ab098d90b0183','acme','acme/sub_known','2098-07-01','1d','email','stripe@example.com','stripe-2b21f4385f370f7dba7aefc7e6c13c7f','2098-07-01','UTC',4054957200000,4054957200000,NULL,NULL,'scheduled',NULL,4054957200000,'[]',NULL,NULL);
INSERT INTO reminders VALUES('1477e52a249320090250f609ed5fc2ca','acme','acme/throttled','2098-06-30','2027-01-02T09:50:15.897Z','email','throttled@example.com','2b0dd75d-a055-4e9b-b31f-cf008d4a8d60','2098-05-31','Etc/GMT-3',1798883415897,1798883415900,NULL,'cancelled','skipped','cancelled',NULL,'[{"startedAt":"2027-01-02T09:50:15.942Z","endedAt":"2027-01-02T09:50:15.949Z","result":"not-sent","answer":"HTTP 429: too many requests","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract throttled for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract throttled for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/1477e52a249320090250f609ed5fc2ca/1d9c5064d985d1eef470a05cb8d33b1f\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/1477e52a249320090250f609ed5fc2ca/d9ccbf96fe208595a0298d81a5cd42d1\n"}}]',NULL,NULL);
INSERT INTO reminders VALUES('62a87595a54547b8c8b8dec98055b4a1','acme','acme/unknown','2098-06-30','2027-01-02T09:50:16.056Z','email','unknown@example.com','21ccbb9c-522b-4e2b-8997-d4b13b818bcf','2098-05-31','Etc/GMT-3',1798883416056,1798883416060,NULL,NULL,'dead-lettered','outcome-unknown',NULL,'[{"startedAt":"2027-01-02T09:50:16.098Z","endedAt":"2027-01-02T09:50:16.102Z","result":"unknown","answer":"HTTP 503: internal server error; the provider''s log has not caught up","messageId":null,"wording":{"subject":"Notice deadline in 26082 days (May 31, 2098): contract unknown for Example Logistics Ltd renews on June 30, 2098","text":"Hello Billing,\n\nContract unknown for Example Logistics Ltd renews on June 30, 2098. The last day to give notice is May 31, 2098.\n\nYour notice deadline is in 26082 days. If you want to change or end the contract, let us know by then.\n\nAmount: $12,000.00\n\nConfirm that you have seen this to stop the remaining reminders for this renewal.\nhttp://127.0.0.1:20075/links/acknowledge/62a87595a54547b8c8b8dec98055b4a1/9ee7e3118ae716d6a201f3f62da4ff50\n\nThe attached file adds the date to your calendar.\n\nYou are receiving this as a contact for this contract.\nUnsubscribe: http://127.0.0.1:20075/links/unsubscribe/62a87595a54547b8c8b8dec98055b4a1/91a648da6a1bfe7be58df5321c71a3fb\n"}}]','outcome-unknown',1798883441141);
INSERT INTO reminders VALUES('9c354db027e46c77181e0788585ed21e','acme','acme/unannounced','2098-06-30','2027-01-02T09:50:41.325Z','email','unannounced@example.com','a178713a-51a6-436c-b0f5-a8168431c818','2098-05-31','Etc/GMT-3',1798883441325,1798883441329,NULL,NULL,'scheduled','catch-up',1798883441329,'[]',NULL,NULL);
CREATE TABLE outbox (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    kind         TEXT   NOT NULL,
    contract     TEXT   NOT NULL,
    reminder_id  TEXT,
    deadline     TEXT,
    reason       TEXT,
    needed_at    BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    leased_until BIGINT NOT NULL DEFAULT 0
);
INSERT INTO outbox VALUES(32,'renewal','acme/unannounced',NULL,'2098-05-31',NULL,1798883441329,1798883441330,1798883461361);
CREATE TABLE suppressions (
    address    TEXT   NOT NULL,
    tenant_id  TEXT   NOT NULL, -- '*' for every tenant
    reason     TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (address, tenant_id, reason)
);
INSERT INTO suppressions VALUES('hashed:edcec64597f4225a893f8945be98366f','acme','opted-out',1798883385316);
INSERT INTO suppressions VALUES('bounced@example.com','acme','address-bounced',1798883385870);
INSERT INTO suppressions VALUES('+12025550145','*','opted-out',1798883415892);
CREATE TABLE pauses (
    tenant_id TEXT   NOT NULL PRIMARY KEY, -- '*' for every tenant
    paused_at BIGINT NOT NULL
);
INSERT INTO pauses VALUES('resting',1798883383452);
CREATE TABLE installation (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO installation VALUES('mode','simulated');
INSERT INTO installation VALUES('link-secret','1c11cb462a730c6fd616ae07544998b8dda3946daced800f692253381eecb87a');
INSERT INTO installation VALUES('stripe_ACME','acme');
CREATE TABLE turns (
    channel     TEXT   NOT NULL PRIMARY KEY,
    taken_until BIGINT NOT NULL
);
CREATE TABLE stripe_customers (
    tenant_id   TEXT    NOT NULL,
    id          TEXT    NOT NULL,
    history     TEXT,                           -- JSON; null while the id is all that we have
    known       BOOLEAN NOT NULL DEFAULT FALSE, -- from the customer itself, not just from an invoice
    had_address BOOLEAN NOT NULL DEFAULT FALSE,
    fetch_at    BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant_id, id)
);
INSERT INTO stripe_customers VALUES('acme','cus_known','{"versions":[{"eventId":"evt_7eaad59e-0eb5-4d2e-93bf-d1a4c388d03d","at":"2027-01-02T09:50:15Z","kind":"CREATED","before":null,"after":{"name":null,"email":"stripe@example.com","phone":null,"country":null,"locale":null,"metadata":{}}}],"asOf":"2027-01-02T09:50:15Z"}',1,1,0);
INSERT INTO stripe_customers VALUES('acme','cus_unknown',NULL,0,0,0);
CREATE TABLE stripe_subscriptions (
    tenant_id     TEXT   NOT NULL,
    id            TEXT   NOT NULL,
    customer_id   TEXT   NOT NULL,
    history       TEXT   NOT NULL, -- JSON
    revision      BIGINT NOT NULL,
    due_at        BIGINT,          -- when its contract must next be brought in line
    obstacle      TEXT,            -- why that could not be done
    waiting_since BIGINT,
    PRIMARY KEY (tenant_id, id)
);
INSERT INTO stripe_subscriptions VALUES('acme','sub_known','cus_known','{"versions":[{"eventId":"evt_ab2a1f0f-684b-4bcd-98a1-ad5b3ed1f727","at":"2027-01-02T09:50:15Z","kind":"CREATED","before":null,"after":{"cycle":{"end":"2098-07-01T00:00:00Z","every":"P1Y","anchorDay":1},"price":{"amount":1200.00,"currency":"USD"},"metadata":{}}}],"asOf":"2027-01-02T09:50:15Z"}',1,NULL,NULL,NULL);
INSERT INTO stripe_subscriptions VALUES('acme','sub_waiting','cus_unknown','{"versions":[{"eventId":"evt_8b79cc0c-88cd-487e-bb0f-799604ef0ffa","at":"2027-01-02T09:50:15Z","kind":"CREATED","before":null,"after":{"cycle":{"end":"2098-07-01T00:00:00Z","every":"P1Y","anchorDay":1},"price":{"amount":1200.00,"currency":"USD"},"metadata":{}}}],"asOf":"2027-01-02T09:50:15Z"}',1,NULL,'the customer''s address has not come from Stripe yet',1798883415886);
CREATE TABLE sms_replies (
    message_id  TEXT   NOT NULL PRIMARY KEY,
    received_at BIGINT NOT NULL
);
INSERT INTO sms_replies VALUES('SM1',1798883415892);
CREATE TABLE api_keys (
    name       TEXT   NOT NULL PRIMARY KEY,
    hash       TEXT   NOT NULL UNIQUE,
    role       TEXT   NOT NULL,
    tenant_id  TEXT   NOT NULL, -- '*' for every tenant
    created_at BIGINT NOT NULL,
    revoked_at BIGINT
);
INSERT INTO api_keys VALUES('crm','48b278a2117cd3ba524058517d8c4663','ingest','*',1798883441285,NULL);
CREATE TABLE passes (
    hash       TEXT   NOT NULL PRIMARY KEY,
    key_name   TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE TABLE audit (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    done_at     BIGINT NOT NULL,
    actor       TEXT   NOT NULL,
    action      TEXT   NOT NULL,
    tenant_id   TEXT   NOT NULL, -- '*' for what concerns no single tenant
    contract_id TEXT,
    reminder_id TEXT,
    detail      TEXT
);
INSERT INTO audit VALUES(1,1798883383452,'admin','pause','resting',NULL,NULL,NULL);
INSERT INTO audit VALUES(2,1798883385330,'admin','erase','acme','erased',NULL,NULL);
INSERT INTO audit VALUES(3,1798883386309,'temporal','redrive','acme','redriven','7a7d4ce2b548c86b788b4f0b18697a87',NULL);
INSERT INTO audit VALUES(4,1798883386511,'temporal','discard','acme','discarded','0e03286c348b6b469dc1215f255d4698',NULL);
INSERT INTO audit VALUES(5,1798883441286,'admin','create-key','*',NULL,NULL,'crm, role ingest');
INSERT INTO audit VALUES(6,1798883441340,'admin','bulk-discard','*',NULL,NULL,'1 of 1, 50 a second: contract=ordered');
CREATE TABLE orders (
    reminder_id  TEXT   NOT NULL PRIMARY KEY,
    tenant_id    TEXT   NOT NULL,
    failed_at    BIGINT NOT NULL,
    decision     TEXT   NOT NULL,
    actor        TEXT   NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL
);
INSERT INTO orders VALUES('69f498dc7cd909ba3a78a4e2fdd4019f','acme',1798883386072,'discard','admin',1798883441339,1798883461383);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('outbox',32);
INSERT INTO sqlite_sequence VALUES('audit',6);
CREATE INDEX "flyway_schema_history_s_idx" ON "flyway_schema_history" ("success");
CREATE INDEX reminders_by_contract ON reminders (contract);
CREATE INDEX pending_reminders ON reminders (due_at, tenant_id, channel, next_at) WHERE next_at IS NOT NULL;
CREATE INDEX paused_reminders ON reminders (tenant_id) WHERE reason = 'paused';
CREATE INDEX dead_letters ON reminders (failed_at, id) WHERE state = 'dead-lettered';
CREATE INDEX outbox_by_urgency ON outbox (needed_at);
CREATE INDEX unknown_stripe_customers ON stripe_customers (fetch_at) WHERE NOT known;
CREATE INDEX stripe_subscriptions_by_customer ON stripe_subscriptions (tenant_id, customer_id);
CREATE INDEX due_stripe_subscriptions ON stripe_subscriptions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX waiting_stripe_subscriptions ON stripe_subscriptions (tenant_id, id) WHERE obstacle IS NOT NULL;
CREATE INDEX audit_by_tenant ON audit (tenant_id, id);
CREATE INDEX audit_by_reminder ON audit (reminder_id) WHERE reminder_id IS NOT NULL;
CREATE INDEX orders_by_turn ON orders (due_at);
COMMIT;
