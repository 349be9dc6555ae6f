//! Internal to anygo, with no stable interface: HTTP and WebSocket.
