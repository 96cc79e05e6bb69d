"""The fact table, the SOAP note and the judge."""
