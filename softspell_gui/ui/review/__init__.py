"""Showing findings, and acting on them."""
