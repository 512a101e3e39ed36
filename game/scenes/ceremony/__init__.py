"""The stage and the podium on which a match, an evening, a season and the journey end."""
