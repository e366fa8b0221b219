page-learn = Қалай ойнайды
