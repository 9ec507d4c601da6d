"""The lead's feelings: in words on the relationship page, and in figures in the ledger."""
