"""The Textual interface: screens, one widget per file, and a stylesheet."""
