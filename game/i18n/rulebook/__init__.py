"""One description of the rules in force, behind both the rules scene and the printed sheet."""
