title: A summary of “Slack’s Incident on 2-22-22”
by: Postmortem Index
url: https://postmortems.app/postmortem/a50e7b06-2f2c-4d13-a340-9a1e7eed59d7
note: Second-hand. Other summaries agree with what we take from it.
