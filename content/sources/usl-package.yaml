title: 'usl, an R package for Neil Gunther’s Universal Scalability Law'
by: Stefan Moeding
url: https://github.com/smoeding/usl/blob/fe49d4207738cd025cc6590e5bd16ec64b2c85c0/R/scalability.R
