# The full image has the compiler that sqlite3 needs when its binary cannot be downloaded.
FROM node:24-trixie AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev

FROM node:24-trixie-slim
COPY --from=build /app /app
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/hangmaze && install -d -o node -g node /data
ENV NODE_ENV=production
USER node
# The database is made under the working directory.
VOLUME /data
WORKDIR /data

# Discord resets a token after 1,000 logins in a day, and Docker's own pause between restarts can be
# under a second. So a bot that fails waits two minutes before it exits; `docker stop` ends the wait.
CMD ["sh", "-c", "trap 'kill $!; wait $!; exit $?' TERM INT; hangmaze start & wait $! || { sleep 120 & wait $!; exit 1; }"]
