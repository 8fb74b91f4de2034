/*! three 0.187.0, MIT

The MIT License

Copyright © 2010-2026 three.js authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
function m(r){let a=new Map,i=new Map,n=r.clone();return s(r,n,function(t,e){a.set(e,t),i.set(t,e)}),n.traverse(function(t){if(!t.isSkinnedMesh)return;let e=t,l=a.get(t),u=l.skeleton.bones;e.skeleton=l.skeleton.clone(),e.bindMatrix.copy(l.bindMatrix),e.skeleton.bones=u.map(function(f){return i.get(f)}),e.bind(e.skeleton,e.bindMatrix)}),n}function s(r,a,i){i(r,a);for(let n=0;n<r.children.length;n++)s(r.children[n],a.children[n],i)}export{m as a};
