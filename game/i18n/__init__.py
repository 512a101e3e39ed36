"""What the game says, in each language: sentences, the rules in words, the rule sheet."""
