"""The Textual interface. Start at `app`, which opens a `list_screen` or a `thread_screen`.

- The model has no widgets. `reading` loads and masks a thread, and a `recording` lays it out: an
  `outline` of its steps, its `laps`, and a `track` for each lineage. A `position` is the user's
  place in it, and `moves` says where each key leads.
- `panes` draws `field_map`, `step_list` and `detail` from one position. They answer with `events`.
- Each `*_view` is one tab of `detail`: a function from a position to rows.
- Every list is a `lines`, which paints only what is in view. A `pager` also builds rows lazily.
- Stored text reaches the screen through `ink`, and `labels` words it. `keys` holds the bindings.
"""
