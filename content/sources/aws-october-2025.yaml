title: Summary of the Amazon DynamoDB Service Disruption in Northern Virginia (US-EAST-1) Region
by: Amazon Web Services
year: 2025
url: https://aws.amazon.com/message/101925/
note: Past its opening, read second-hand, in a translation and in long quotations.
