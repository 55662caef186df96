"""What the scenario and the rulebook give: armies, named elements, strongholds, troops, factors and endings."""
