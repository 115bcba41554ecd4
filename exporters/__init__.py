"""How a report leaves the program. Start at `formats.export`: it masks, then calls one writer.

- `redaction` masks a whole report with a `redactor`, which masks one value. The `secret_*` modules
  find secrets, and `own_names` and `common_words` say what the level `all` leaves readable.
- `text` is the short report, whose phrases the other views share.
- `story` says what a ticket holds, as `blocks`. `markdown` and the `html*` modules render those.
- `tables` makes rows of a history, for `frames` and `csv_table`.
- `json_report` writes and reopens the JSON report, with the other `json_*` modules.
- `sqlite` copies the stored rows, and is the one format that can't be masked.
- `listing` and `scan` print what the other commands find.
- `files`, `terminal` and `spreadsheet` keep any output from doing harm.
"""
