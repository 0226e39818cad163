local http = require("socket.http")

local coppice = os.getenv("COPPICE_URL") or "http://127.0.0.1:8080"
local oak

-- The headers say all that is needed, so there is no JSON to parse.
local function fetch_strip(path)
  local body, status, headers = http.request(coppice .. path)
  assert(status == 200, body or status)

  local strip = { frames = {}, seconds = headers["sprite-duration"] / 1000 }
  strip.image = love.graphics.newImage(love.filesystem.newFileData(body, "strip.png"))
  strip.image:setFilter("nearest")
  local x, y = headers["sprite-anchor"]:match("(%d+),(%d+)")
  strip.x, strip.y = tonumber(x), tonumber(y)

  local count = tonumber(headers["sprite-frames"])
  local width, height = strip.image:getWidth() / count, strip.image:getHeight()
  for i = 1, count do
    strip.frames[i] = love.graphics.newQuad((i - 1) * width, 0, width, height, strip.image)
  end
  return strip
end

function love.load()
  love.window.setMode(480, 240)
  love.graphics.setBackgroundColor(180 / 255, 203 / 255, 208 / 255)
  oak = fetch_strip("/v1/strip/seed=7/season=autumn/oak.png")
end

function love.draw()
  local phase = love.timer.getTime() / oak.seconds % 1
  local frame = oak.frames[math.floor(phase * #oak.frames) + 1]
  love.graphics.draw(oak.image, frame, 240, 200, 0, 2, 2, oak.x, oak.y)
end
