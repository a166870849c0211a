import { once } from 'node:events';
import http from 'node:http';

/** A server on this computer. A route is the content to send, or a function that answers itself. */
export async function serve(routes, onEnd) {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    const route = routes[request.url];
    if (typeof route === 'function') route(response);
    else response.writeHead(route ? 200 : 404).end(route);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => server.close().closeAllConnections());
  return { server, address: `http://127.0.0.1:${server.address().port}`, asked };
}
