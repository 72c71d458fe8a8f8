"""The routes. Those under /api/v1 are public; those under /app serve only the browser app."""
