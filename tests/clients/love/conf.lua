function love.conf(settings)
  settings.identity = "game"
  settings.modules.audio = false
end
