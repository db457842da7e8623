"""The site round the features: its plain pages and files, installing, sharing links, and monitors."""
