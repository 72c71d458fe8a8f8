"""The rule books, one package each. They do not import each other."""
