title: Summary of the Amazon DynamoDB Service Disruption and Related Impacts in the US-East Region
by: Postmortem Index
url: https://postmortems.app/postmortem/9abb2c8e-c33c-45ea-8699-4ae61f00830e
note: A summary of Amazon's report. Each fact taken from it is also in another account.
