"""Redaction, then one function per format."""
