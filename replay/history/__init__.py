"""From rows to steps: decoding, who ran, runs and forks, changes, and the state at a step."""
