"""What holdings are worth, reckoned from the figures of the edition in play."""
