# Five Towers with PostgreSQL and automatic HTTPS. See docs/hosting.md.
#
#     echo DOMAIN=towers.example.org > .env
#     docker compose up --build --detach
name: five-towers

services:
  app:
    build: .
    env_file: # For any other FIVE_TOWERS_* setting.
      - path: .env
        required: false
    environment:
      FIVE_TOWERS_DATABASE: postgresql://towers@/towers?host=/var/run/postgresql
      FIVE_TOWERS_METRICS_TOKEN: ${METRICS_TOKEN:-${FIVE_TOWERS_METRICS_TOKEN:-}}
      FIVE_TOWERS_PUBLIC_URL: https://${DOMAIN:?give this server's name, such as towers.example.org}
      FIVE_TOWERS_TRUSTED_PROXIES: "*" # Its port is not published, so requests come from the proxy.
      FIVE_TOWERS_WORKERS: ${WORKERS:-${FIVE_TOWERS_WORKERS:-1}}
    volumes:
      - app:/data
      - socket:/var/run/postgresql
    depends_on:
      database:
        condition: service_healthy
    init: true
    stop_grace_period: 25s
    restart: unless-stopped

  database:
    image: postgres:17
    network_mode: none # The app reaches it by its socket, and nothing else can. So it has no password.
    environment:
      POSTGRES_USER: towers
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # By TCP, since the server that the image runs to set itself up already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=towers]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  proxy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    enable_ipv6: true # Or Docker relays every IPv6 visitor from one address, and they share its limits.

volumes:
  app:
  certificates:
  database:
  socket:
