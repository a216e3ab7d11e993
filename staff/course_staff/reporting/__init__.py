"""From marks to what people read: results, spreadsheets, feedback and the class report."""
