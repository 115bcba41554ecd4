"""What the application's code adds to the record: `--source` reads it, `--graph` runs routers.

`application` joins four packages. Each uses only those above it, by the names that they export:

- `reader` turns Python into terms;
- `routing` makes graphs and routers of those, and questions a router about a loop;
- `running` has the real routers answer instead, for `--graph`;
- `findings` turns the answers into a verdict and lines.

`loading` imports an object that the user has named.
"""

from replay.application.application import Application

__all__ = ["Application"]
