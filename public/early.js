// Goes into the page itself, ahead of every link.

// Where a host serves the folder without its slash, links would resolve beside it. A redirect could loop.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
}
