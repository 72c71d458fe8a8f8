"""The studio on the server: drafts that only their maker can change, and long jobs."""
