foreign = the studio only answers its own page, at localhost or an IP address
too-large = a request may have { $most } MiB; the command line takes larger files
too-slow = the request took too long to arrive
not-found = there is no such page or route
wrong-method = pages take GET, and routes take POST
bad-seconds = "seconds" must be a number, such as 0.5
busy = the studio is busy; try again in a moment
bug = this request hit a bug in Tokeru
