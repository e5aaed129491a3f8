-- Lists the tenants without reading every contract.
CREATE INDEX contracts_by_tenant ON contracts (tenant_id, id);
