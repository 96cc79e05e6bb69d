"""Whether spoken-style paraphrases help to predict cognitive scores, after Ketir et al. 2026."""
