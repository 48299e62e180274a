title: Slack’s Incident on 2-22-22 Reading Note
by: yfractal
year: 2022
url: https://yfractal.github.io/distributed-systems/reliability/2022/05/02/slack-incident-reading-note.html
note: Second-hand. Other summaries agree with what we take from it.
