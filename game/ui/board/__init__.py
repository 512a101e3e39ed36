"""The card table as a picture of a view: seats, hands, the pile, and how they move."""
