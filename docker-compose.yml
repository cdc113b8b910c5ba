# Put POSTGRES_PASSWORD in a file named .env beside this one. See docs/guides/hosting.md.
services:
  app:
    build: .
    # Or `up` after a `git pull` would start the image that was built before it.
    pull_policy: build
    environment:
      DATABASE_URL: postgres://daicho@db/daicho
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      DAICHO_URL: ${DAICHO_URL:-}
      DAICHO_BACKUPS: ${DAICHO_BACKUPS:-}
    ports:
      - "${DAICHO_BIND:-127.0.0.1}:8000:8000"
    volumes:
      - app:/data
    depends_on:
      db:
        condition: service_healthy
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/healthz")
      interval: 10s
      timeout: 8s
      start_period: 30s
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: daicho
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - db:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=daicho]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  app:
  db:
