"""The catalogue of common mistakes of usage."""
