"""What the application's own code adds to the record: `--source` reads it, `--graph` runs routers."""

from replay.application.application import Application

__all__ = ["Application"]
