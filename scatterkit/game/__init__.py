"""Cards, house rules, verdicts, the race to 25 and standings. No I/O."""
