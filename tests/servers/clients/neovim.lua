-- Attaches the server, fixes the first diagnostic by its first code action, and saves.
local function run()
  local client = vim.lsp.start_client({ name = "softspell", cmd = vim.fn.json_decode(vim.env.SERVER) })
  vim.lsp.buf_attach_client(0, client)
  local function diagnostics(count)
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), "no diagnostics came")
    return vim.diagnostic.get(0)
  end
  local function underlined(found)
    return vim.fn.getline(found.lnum + 1):sub(found.col + 1, found.end_col)
  end

  local first = diagnostics(2)[1]
  local seen = { underlined(first) }
  vim.api.nvim_win_set_cursor(0, { first.lnum + 1, first.col })
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.lsp.buf.code_action()
  table.insert(seen, underlined(diagnostics(1)[1]))
  vim.cmd("write")
  vim.fn.writefile(seen, vim.env.SEEN)
end

local succeeded, failure = pcall(run)
if not succeeded then
  io.stderr:write(failure)
end
vim.cmd(succeeded and "quitall" or "cquit")
