"""Doctor-patient visits, from personas to finished visit directories."""
