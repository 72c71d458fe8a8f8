"""The balance report and tuning. Every figure comes from running the engine."""
