"""The edition studio: import, balance report, tuning and print."""
