"""Injects the mistakes that writers make."""
