"""From a history to a report: loops, progress, one rule per cause, cost. Pure functions."""
