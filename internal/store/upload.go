package store

// SetUpload replaces an account's upload, unless all uploads together would be over so many bytes.
func (tx *Tx) SetUpload(account, address string, content []byte, room int64) (fits bool) {
	var used int64
	tx.Exclude()
	tx.get(`SELECT coalesce(sum(length(content)), 0) FROM uploads WHERE account != ?`, []any{account}, &used)
	if fits = used+int64(len(content)) <= room; fits {
		tx.write(putUpload, account, address, content)
	}
	return fits
}

// Upload returns the content at an address, or nil.
func (tx *Tx) Upload(address string) (content []byte) {
	tx.get(`SELECT content FROM uploads WHERE address = ? LIMIT 1`, []any{address}, &content)
	return content
}
