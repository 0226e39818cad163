-- Runs the example on a clock of its own, saving a screenshot of each of a few frames.
require("example")

local SHOTS = 8
local shot = 0
local draw = love.draw

function love.timer.getTime() -- luacheck: ignore 122 (replacing the clock is the point)
  return shot * 0.21
end

function love.draw()
  draw()
  love.graphics.captureScreenshot(shot .. ".png")
  shot = shot + 1
  if shot == SHOTS then
    love.event.quit()
  end
end

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end
