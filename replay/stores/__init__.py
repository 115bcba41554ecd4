"""One small adapter per store: rows in, no interpretation."""
