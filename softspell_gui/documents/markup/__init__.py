"""The readers that tell prose from markup."""
