"""The applications behind the sample incidents, bugs included."""
