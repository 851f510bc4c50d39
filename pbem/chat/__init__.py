"""Send the posts that `app.chat_posts` has queued to group chats."""
